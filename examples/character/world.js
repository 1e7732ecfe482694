import {
  CapsuleGeometry,
  ExtrudeGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Plane,
  Raycaster,
  RingGeometry,
  Shape,
  Vector3,
} from 'three';
import { shortestAngle, Tween, Ease } from 'tweenlane';
import { AnimationComponent } from 'tweenlane/clips';
import { $, fixed } from '../shared/controls.js';
import { COLORS, CREAM } from '../shared/palette.js';
import { createRobot, createRobotView, createTree } from '../shared/robot.js';
import { clips } from './clips.js';

const [CORAL, AMBER, MINT, SKY, VIOLET] = COLORS;
const RADIUS = 6;
/** How far from the middle the robot may go. The trees stand outside that. */
const REACH = 4.7;
const EYE = new Vector3(0, 6, 12);
const view = createRobotView({ radius: RADIUS, from: EYE.toArray(), toward: [0, 0.5, 0] });
const { scene, camera } = view;

export const { robot } = view;
// In this order, `rotation.y` is the heading all the way round.
robot.rotation.order = 'YXZ';

/** Shows where the robot has been sent. */
export const marker = new Mesh(
  new RingGeometry(0.2, 0.28, 32).rotateX(-Math.PI / 2),
  new MeshBasicMaterial({ color: CREAM }),
);
marker.visible = false;
scene.add(marker);

[-100, -116, -141, -156, 177, 152, 137, 108, 94, 78, -80].forEach((degrees, i) => {
  const { x, z } = new Vector3().setFromCylindricalCoords(5.45, MathUtils.degToRad(degrees), 0);
  scene.add(createTree(x, z, Math.abs(degrees) < 90 ? 0.6 : [0.85, 1.25, 1][i % 3], [MINT, SKY, MINT, VIOLET][i % 4]));
});

const friends = [
  [-3, -1.6, SKY],
  [1.7, -3.4, VIOLET],
  [3.3, 0.9, MINT],
].map(([x, z, color]) => {
  const friend = createRobot(color);
  friend.position.set(x, 0, z);
  friend.scale.setScalar(0.62);
  scene.add(friend);
  return friend;
});

/** Moves a point of the floor to the nearest place where the robot can stand. */
function keepClear(point) {
  for (const { position } of friends) point.sub(position).clampLength(0.8, Infinity).add(position);
  return point.clampLength(0, REACH);
}

/** The place on the floor under a point of the stage, whose `x` and `y` go from 0 to 1. */
export function floorAt(x, y) {
  const caster = new Raycaster();
  caster.setFromCamera({ x: x * 2 - 1, y: 1 - y * 2 }, camera);
  const point = caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3());
  return keepClear(point ?? caster.ray.at(100, new Vector3()).setY(0));
}

function createHeart(friend) {
  const outline = new Shape()
    .moveTo(0, -0.3)
    .bezierCurveTo(0.6, 0.1, 0.2, 0.5, 0, 0.16)
    .bezierCurveTo(-0.2, 0.5, -0.6, 0.1, 0, -0.3);
  const geometry = new ExtrudeGeometry(outline, { depth: 0.08, bevelEnabled: false });
  const heart = new Mesh(geometry, new MeshBasicMaterial({ color: CORAL }));
  heart.position.copy(friend.position).setY(1.8);
  heart.scale.setScalar(0);
  scene.add(heart);
  return heart;
}

export function createWorld(engine) {
  const sole = new CapsuleGeometry(0.09, 0.14, 4, 8).rotateX(Math.PI / 2).scale(1, 0.05, 1);
  const prints = Array.from(
    { length: 16 },
    () => new Mesh(sole, new MeshBasicMaterial({ color: AMBER, transparent: true, opacity: 0 })),
  );
  scene.add(...prints);
  let steps = 0;

  const greeters = friends.map((friend, i) => {
    const component = new AnimationComponent(friend, { clips, engine });
    component.play('Idle', { speed: 0.9 + i * 0.2 });
    return { friend, component, heart: createHeart(friend) };
  });
  const greeted = new Set();
  const focus = new Vector3();

  return {
    leaveFootprint(leg) {
      const print = prints[steps++ % prints.length];
      robot
        .getObjectByName(leg)
        .localToWorld(print.position.set(0, -0.66, 0.05))
        .setY(0.012);
      print.rotation.y = robot.rotation.y;
      Tween.get(print.material, { engine }).set({ opacity: 0.75 }).to({ opacity: 0 }, 2000);
    },

    /** Those who are near wave back. */
    greetFriends() {
      for (const { friend, component, heart } of greeters) {
        if (friend.position.distanceTo(robot.position) > 2.6) continue;
        component.play('Wave', { layer: 1, delay: 300, speed: 1.2, fade: 200, fadeOut: 300 });
        Tween.get(friend.position, { engine })
          .wait(300)
          .to({ y: 0.45 }, 200, Ease.quadOut)
          .to({ y: 0 }, 450, Ease.bounceOut);
        Tween.get(heart.scale, { engine }).to({ x: 0, y: 0, z: 0 }, 300).to({ x: 1, y: 1, z: 1 }, 700, Ease.elasticOut);
        greeted.add(friend);
      }
      $('#friends b').textContent = greeted.size;
    },

    render(speed, ms) {
      keepClear(robot.position).setY(0);
      const share = 1 - Math.exp(-ms / 250);
      for (const { friend, heart } of greeters) {
        const { x, z } = robot.position.clone().sub(friend.position);
        const { y } = friend.rotation;
        friend.rotation.y += (shortestAngle(y, Math.atan2(x, z)) - y) * share;
        heart.rotation.y += ms / 500;
      }
      focus.lerp(robot.position.clone().multiplyScalar(0.45), share);
      camera.position.addVectors(EYE, focus);
      view.render();
      $('#speed').value = speed;
      const [x, z] = [robot.position.x, robot.position.z].map((each) => fixed(each, 1));
      $('#readout').textContent = `gait.value ${speed.toFixed(2)} · x ${x} · z ${z}`;
    },
  };
}
