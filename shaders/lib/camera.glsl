#ifndef CAMERA_GLSL
#define CAMERA_GLSL
#include "maths.glsl"
#include "resources.glsl"

bool within(ivec2 pixel, ivec2 size) { return all(lessThan(uvec2(pixel), uvec2(size))); }

bool onScreen(ivec2 pixel) { return within(pixel, frame.size); }

// The ray through a place of a camera's picture, from 0 to 1. It is one unit of depth long.
vec3 cameraRay(Camera camera, vec2 at) {
    at = 2.0 * at - 1.0;
    return camera.forward.xyz + at.x * camera.right.xyz + at.y * camera.down.xyz;
}

// Where in the picture this frame's ray of a pixel goes.
vec2 placeOf(ivec2 pixel) { return (vec2(pixel) + 0.5 + frame.jitter) / vec2(frame.size); }

// The place of its picture at which a camera sees an offset from its eye. What is behind it lands far outside.
vec2 project(Camera camera, vec3 offset) {
    float depth = dot(offset, camera.forward.xyz);
    vec3 right = camera.right.xyz, down = camera.down.xyz;
    vec2 at = vec2(dot(offset, right) / dot(right, right), dot(offset, down) / dot(down, down));
    return depth > 1e-4 ? clamp(0.5 + 0.5 * at / depth, -2.0, 3.0) : vec2(-2);
}

#endif
