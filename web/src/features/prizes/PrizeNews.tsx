import { News } from "./News";
import { useVerdict } from "./useVerdict";

/** Belongs only where no clock runs: an ending, a run's interval, a round's score. */
export function PrizeNews() {
  return <News ids={useVerdict().fresh} />;
}
