class Sprite {
  constructor(n) {
    this.texture = 'hero';
    this.x = n;
    this.y = n * 2;
    this.rotation = n / 100;
    this.alpha = n / 100;
  }
}

class Particle {
  constructor(n) {
    this.x = n;
    this.y = -n;
    this.z = n / 2;
    this.size = n / 10;
  }
}

class Label {
  constructor(n) {
    this.text = 'score';
    this.alpha = n / 100;
    this.y = n;
    this.x = n * 3;
  }
}

class Light {
  constructor(n) {
    this.r = n / 100;
    this.g = n / 200;
    this.b = n / 300;
    this.intensity = n;
    this.range = n * 2;
  }
}

class Fader {
  #volume;
  constructor(n) {
    this.#volume = n / 100;
  }
  get volume() {
    return this.#volume;
  }
  set volume(value) {
    this.#volume = value;
  }
}

export const shapes = [
  { make: (n) => new Sprite(n), values: (n) => ({ x: n, y: -n }) },
  { make: (n) => new Sprite(n), values: (n) => ({ rotation: n / 16, alpha: n / 100 }) },
  { make: (n) => new Particle(n), values: (n) => ({ x: n, y: n * 2, z: -n, size: n / 5 }) },
  { make: (n) => new Particle(n), values: (n) => ({ x: n, y: -n }) },
  { make: (n) => new Label(n), values: (n) => ({ alpha: n / 100 }) },
  { make: (n) => new Label(n), values: (n) => ({ x: n, y: -n }) },
  { make: (n) => new Light(n), values: (n) => ({ r: n / 300, g: n / 100, b: n / 200, intensity: n, range: n * 3 }) },
  { make: (n) => new Fader(n), values: (n) => ({ volume: n / 100 }) },
  { make: (n) => ({ width: n, height: n / 2 }), values: (n) => ({ width: n * 2, height: n }) },
];
