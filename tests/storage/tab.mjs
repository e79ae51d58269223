// What a test can do in one tab: the page's own model, without its screens.
import { writeBackup } from "../../web/src/model/backup/file";
import { restoreBackup } from "../../web/src/model/backup/restoring";
import { streak } from "../../web/src/model/dailies";
import { earn, earnings } from "../../web/src/model/earned";
import { saveOf } from "../../web/src/model/games/copies";
import { games, hasMoves } from "../../web/src/model/games/games";
import { migrated } from "../../web/src/model/games/migration";
import { removeGame } from "../../web/src/model/games/tidying";
import { notices } from "../../web/src/model/notices";
import { openGame } from "../../web/src/model/opening";
import { records } from "../../web/src/model/records";
import { runs } from "../../web/src/model/runs";
import { settings } from "../../web/src/model/settings";
import { trouble } from "../../web/src/model/storage/store";

const options = { signal: { aborted: false }, onProgress() {} };
/** The latest log of every game that this tab has played, as the engine gave it. */
const played = new Map();
let open = null;
let undo;

globalThis.commands = {
  start: migrated,
  async open(source, intent) {
    open?.close();
    open = null;
    const kept = await openGame({ source }, intent, options);
    const line = { id: kept.id, log: engineLogs.get(kept.session.game) };
    played.set(kept.key, line);
    kept.session.listen(() => {
      line.log = engineLogs.get(kept.session.game);
    });
    kept.session.hold("intro", false);
    open = kept;
  },
  act(...actions) {
    for (const action of actions) open?.session.act(action);
  },
  remove(key) {
    undo = removeGame(games.value.find((game) => game.key === key));
  },
  undo: () => undo(),
  backUp: writeBackup,
  restore: (text) => restoreBackup(text, options),
  games: () => games.value.filter(hasMoves).map((game) => ({ ...game, save: saveOf(game) })),
  records: () => records.value,
  runs: () => runs.value,
  settings: () => settings.value,
  notices: () => notices.value.map(({ id }) => id),
  streak,
  earn,
  earnings: () => earnings.value,
  state: () => ({
    trouble: trouble.value,
    played: [...played.values()],
    open: open && {
      id: open.id,
      key: open.key,
      source: open.source,
      view: open.session.view.value,
      takenOver: open.takenOver.value,
      failure: open.session.failure.value,
    },
  }),
};
