// The buttons that pass a link on, on a page that has no board.

import { enableSharing } from "../share.js";

enableSharing(() => {});
