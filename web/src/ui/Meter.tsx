/** How far some long work has got. */
export function Meter({ label, fraction }: { label: string; fraction: number }) {
  return (
    <div class="meter" role="progressbar" aria-label={label} aria-valuenow={Math.round(fraction * 100)}>
      <span style={`transform:scaleX(${fraction})`} />
    </div>
  );
}
