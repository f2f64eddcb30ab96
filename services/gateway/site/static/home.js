// The home page leads back to games that are waiting for you.

import { byId } from "./dom.js";
import { unfinishedGames } from "../../tictactoe/static/unfinished.js";

const section = await unfinishedGames();
if (section) byId("games").after(section);
