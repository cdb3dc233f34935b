export type PauseReason = "background" | "devtools" | "system-dialog" | "device-lost" | (string & {});

export type Events = {
  "lifecycle:changed": {
    reason: PauseReason;
    action: "push" | "pop";
    reasons: readonly PauseReason[];
    paused: boolean;
    /** True only on the change that emptied the stack. */
    resumed: boolean;
  };
};

/** A reason stands on the stack once: pushing it again, or popping one that is absent, changes nothing. */
export type Api = {
  push(reason: PauseReason): void;
  pop(reason: PauseReason): void;
  reasons(): readonly PauseReason[];
  isPaused(): boolean;
};
