import { BoxGeometry, MeshStandardMaterial, Vector3 } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { $ } from '../shared/controls.js';
import { createRobot } from '../shared/robot.js';

/** The robot as glTF. Its parts are one plain cube in many sizes, so that it is small enough for a link. */
function exportRobot() {
  const robot = createRobot();
  const cube = new BoxGeometry();
  robot.traverse((part) => {
    if (!part.isMesh) return;
    part.geometry.computeBoundingBox();
    part.scale.copy(part.geometry.boundingBox.getSize(new Vector3()));
    part.geometry = cube;
    part.material = new MeshStandardMaterial({ color: part.material.color });
  });
  return new GLTFExporter().parseAsync(robot);
}

const model = JSON.stringify(await exportRobot());

/** Points the editor's link at the robot and `clips`. The editor opens on `shown`, if that is one of them. */
export function linkToEditor(clips, shown) {
  const ordered = [...clips.filter((clip) => clip === shown), ...clips.filter((clip) => clip !== shown)];
  const files = { 'robot-clips.json': JSON.stringify(ordered), 'robot.gltf': model };
  $('#edit').hash = new URLSearchParams({ back: location.pathname, ...files });
}
