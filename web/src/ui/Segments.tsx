import "./segments.css";

interface Props {
  name: string;
  /** Only read out. */
  label: string;
  options: { value: string | number; text: string; choose(): void }[];
  chosen: string | number;
}

/** One of a few choices, side by side. */
export function Segments({ name, label, options, chosen }: Props) {
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(({ value, text, choose }) => (
        <label key={value}>
          <input type="radio" name={name} value={value} checked={value === chosen} onChange={choose} />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}
