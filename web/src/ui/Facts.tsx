import "./facts.css";

/** A row of figures, each over its label. */
export function Facts({ facts }: { facts: [label: string, value: string | number][] }) {
  return (
    <dl class="facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
