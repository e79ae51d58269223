/** The prizes that a player holds. The engine says which are deserved. */
import type { PrizeId } from "../engine/types";
import { earn, earned } from "./earned";

const keyOf = (id: PrizeId) => `prize/${id}/won`;

export const hasPrize = (id: PrizeId): boolean => earned(keyOf(id)) > 0;
export const givePrize = (id: PrizeId): void => earn(keyOf(id), 1);
