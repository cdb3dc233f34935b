// Pixi takes these up only as it starts. They are apart from the painter so that a page can load them before the engine.
import "pixi.js/filters";
import "pixi.js/particle-container";
