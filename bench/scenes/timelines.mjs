import * as gsapLibrary from '../libraries/gsap.mjs';
import * as tweenlaneLibrary from '../libraries/tweenlane.mjs';

/**
 * The libraries that have nested timelines, as drivers with two more functions: `timeline(parent?)` makes one that
 * starts with its parent, and `addTo(timeline, target, props, ms, ease, atMs)` puts a tween in it.
 */
export const timelineDrivers = {
  async tweenlane() {
    const library = await tweenlaneLibrary.load();
    const driver = tweenlaneLibrary.drive(library);
    const { engine } = driver;
    return {
      ...driver,
      timeline(parent) {
        const timeline = new library.Timeline({ engine });
        parent?.add(timeline, 0);
        return timeline;
      },
      addTo(timeline, target, props, ms, ease, atMs) {
        timeline.add(library.Tween.get(target, { engine }).to(props, ms, ease), atMs);
      },
    };
  },

  async gsap() {
    const library = await gsapLibrary.load();
    return {
      ...gsapLibrary.drive(library),
      timeline(parent) {
        const timeline = library.gsap.timeline();
        parent?.add(timeline, 0);
        return timeline;
      },
      addTo(timeline, target, props, ms, ease, atMs) {
        props.duration = ms / 1000;
        props.ease = ease;
        timeline.to(target, props, atMs / 1000);
      },
    };
  },
};
