export type { Transition } from './presence';
export { usePresence, type PresenceOptions, type PresenceRef, type PresenceState } from './use-presence';
export { useScope, type UseScopeOptions } from './use-scope';
