import type { Preview } from "../shell/kinds";
import { evidence } from "./evidence";
import type { ShapesGame } from "./types";

export const preview: Preview = (puzzle) => evidence({ puzzle: puzzle as ShapesGame["puzzle"], seen: [] });
