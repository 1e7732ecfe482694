import { signal } from '@preact/signals';

/** Set when an event is added, until the field for its name has taken the focus. */
export const wantsEventName = signal(false);
