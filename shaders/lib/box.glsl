// The boxes of our own trees. A ray's cost is mostly in reading them, so they are of half floats.
#ifndef BOX_GLSL
#define BOX_GLSL

vec3 lowOf(uvec3 box) { return vec3(unpackHalf2x16(box.x).x, unpackHalf2x16(box.y).x, unpackHalf2x16(box.z).x); }

vec3 highOf(uvec3 box) { return vec3(unpackHalf2x16(box.x).y, unpackHalf2x16(box.y).y, unpackHalf2x16(box.z).y); }

// The least half that is no less than x, and neither 0 nor too small for some devices to tell from it.
uint halfAbove(float x) {
    const float LEAST = 1.0 / 16384.0, MOST = 65504.0;
    const uint INFINITE = 0x7c00, LOST_BITS = 0x1fff;
    if (x > MOST) return INFINITE;
    uint bits = floatBitsToUint(abs(x) < LEAST ? LEAST : max(x, -MOST));
    return packHalf2x16(vec2(uintBitsToFloat((x > 0.0 ? bits + LOST_BITS : bits) & ~LOST_BITS), 0));
}

uint packRange(float low, float high) { return halfAbove(-low) ^ 0x8000 | halfAbove(high) << 16; }

uvec3 packBox(vec3 low, vec3 high) { return uvec3(packRange(low.x, high.x), packRange(low.y, high.y), packRange(low.z, high.z)); }

#endif
