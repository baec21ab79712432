#ifndef CAMERA_GLSL
#define CAMERA_GLSL
#include "resources.glsl"
#include "maths.glsl"

// The depth of a pixel that shows sky. Half floats hold it.
const float SKY_DEPTH = 60000.0;

bool onScreen(ivec2 pixel) { return all(lessThan(uvec2(pixel), uvec2(frame.size))); }

// The ray of this frame through a pixel, one unit of depth long.
vec3 pixelRay(ivec2 pixel) {
    vec2 at = (vec2(pixel) + 0.5 + frame.jitter) / vec2(frame.size) * 2.0 - 1.0;
    return frame.camera.forward.xyz + at.x * frame.camera.right.xyz + at.y * frame.camera.down.xyz;
}

// The pixel position and depth at which a camera sees an offset from its eye.
vec3 project(Camera camera, vec3 offset) {
    float depth = max(dot(offset, camera.forward.xyz), 1e-4);
    vec3 right = camera.right.xyz, down = camera.down.xyz;
    vec2 at = vec2(dot(offset, right) / dot(right, right), dot(offset, down) / dot(down, down)) / depth;
    return vec3((at * 0.5 + 0.5) * vec2(frame.size), depth);
}

// What tells the filters whether two pixels show the same surface.
struct Guide {
    float depth;
    vec3 normal, bumped; // without and with the normal map
};

uvec4 packGuide(Guide g) {
    return uvec4(floatBitsToUint(g.depth), packSnorm4x8(vec4(toOctahedron(g.normal), toOctahedron(g.bumped))), 0, 0);
}

Guide unpackGuide(uvec4 code) {
    vec4 normals = unpackSnorm4x8(code.y);
    return Guide(uintBitsToFloat(code.x), fromOctahedron(normals.xy), fromOctahedron(normals.zw));
}

// Reads where a pixel gathers its light. Returns false if it shows only sky.
bool loadLitPoint(ivec2 pixel, out vec3 position, out vec3 normal) {
    uvec4 code = imageLoad(litPoint, pixel);
    position = uintBitsToFloat(code.xyz);
    normal = unpackNormal(code.w);
    return code != uvec4(0);
}

#endif
