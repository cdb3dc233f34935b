import { defineFeature } from "inkgate";
import { CloseUp } from "./close-up.tsx";

export default { plugins: [defineFeature("closeUps", { ui: [CloseUp] })] };
