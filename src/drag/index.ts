export { draggable } from './draggable';
export type { Draggable, DraggableOptions, DragLimits, DragPoint, DragSnap } from './options';
