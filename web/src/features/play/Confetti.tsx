const CONFETTI = 36;
const BRIGHT_COLOURS = [1, 2, 3, 6, 8];

export function Confetti() {
  // Steps that share no factor with their ranges scatter the pieces without a random source.
  const style = (index: number) =>
    `--x:${(index * 37) % 100}%;--tint:var(--colour-${BRIGHT_COLOURS[index % BRIGHT_COLOURS.length]});--delay:${(index * 13) % 10};--turn:${((index * 5) % 7) - 3}`;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i key={index} style={style(index)} />
      ))}
    </div>
  );
}
