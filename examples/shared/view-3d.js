import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { INK } from './palette.js';

/** A three.js scene on the stage's canvas, seen from `from` toward `toward`. */
export function createView(from, toward, options) {
  const canvas = document.querySelector('.stage canvas');
  const renderer = new WebGLRenderer({ canvas, ...options });
  renderer.setClearColor(INK, options?.alpha ? 0 : 1);
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  new ResizeObserver(() => renderer.setSize(canvas.clientWidth, canvas.clientHeight, false)).observe(canvas);
  const camera = new PerspectiveCamera(35, 4 / 3, 0.1, 100);
  camera.position.set(...from);
  camera.lookAt(...toward);
  const scene = new Scene();
  return { renderer, scene, camera, render: () => renderer.render(scene, camera) };
}
