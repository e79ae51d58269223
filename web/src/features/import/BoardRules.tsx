/** The choice of a variant's rules, and of the layer that is being entered. */
import { t } from "../../i18n/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Closable } from "../../ui/DialogButton";
import { Segments } from "../../ui/Segments";
import { changeDrawing, drawing } from "./draft";
import { has, layersOf, type Part, withPart } from "./drawing";

const NAMES: [Part, string][] = [
  ["killer", "game-name-killer"],
  ["jigsaw", "game-name-jigsaw"],
  ["x", "game-name-diagonal"],
  ["windoku", "game-name-windoku"],
];
const WINDOKU_SIZE = 9;

export function BoardRules({ onClose }: Closable) {
  const drawn = drawing.value;
  const offered = NAMES.filter(
    ([part]) => part !== "windoku" || drawn.size === WINDOKU_SIZE || has(drawn, part),
  );
  return (
    <Dialog class="board-rules" title={t("import-board-rules")} onClose={onClose}>
      {offered.map(([part, name]) => (
        <label key={part} class="switch">
          <span>
            <b>{t(name)}</b> <small class="rule">{t(`rule-${part}`)}</small>
          </span>
          <input
            type="checkbox"
            name={part}
            checked={has(drawn, part)}
            onChange={() => changeDrawing(withPart(drawn, part, !has(drawn, part)))}
          />
        </label>
      ))}
      <Button look="primary" icon="next" label={t("tutor-next")} onClick={onClose} />
    </Dialog>
  );
}

export function Layers() {
  const drawn = drawing.value;
  const options = layersOf(drawn).map((layer) => ({
    value: layer,
    text: t(`import-layer-${layer}`),
    choose: () => changeDrawing({ layer }, true),
  }));
  return <Segments name="layer" label={t("import-layer")} options={options} chosen={drawn.layer} />;
}
