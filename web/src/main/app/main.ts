import "./look/tokens.css";
import "./look/base.css";
import "./look/controls.css";
import "./look/cards.css";
import "./look/tables.css";
import "./shell/app-shell";
