// The pages that a teacher prints: their Print button, and a warning about a useless address.

import { shareLink, warnIfLoopback } from "../../site/static/share.js";
import { t } from "../../site/static/translation.js";

document.getElementById("print")?.addEventListener("click", () => print());

const warning = document.getElementById("loopback");
if (warning) warnIfLoopback(warning, () => shareLink(t("How to let others in"), "/"));
