#ifndef MATHS_GLSL
#define MATHS_GLSL

float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

// Octahedral coding (Cigolle et al. 2014).
vec2 foldOctahedron(vec2 v) { return (1.0 - abs(v.yx)) * mix(vec2(-1), vec2(1), greaterThanEqual(v, vec2(0))); }

vec2 toOctahedron(vec3 n) {
    n /= max(abs(n.x) + abs(n.y) + abs(n.z), 1e-20);
    return n.z >= 0.0 ? n.xy : foldOctahedron(n.xy);
}

vec3 fromOctahedron(vec2 v) {
    float z = 1.0 - abs(v.x) - abs(v.y);
    return normalize(vec3(z >= 0.0 ? v : foldOctahedron(v), z));
}

uint packNormal(vec3 n) { return packSnorm2x16(toOctahedron(n)); }

vec3 unpackNormal(uint code) { return fromOctahedron(unpackSnorm2x16(code)); }

// Keeps a colour finite and within a half float, so that nothing can poison a history.
vec3 storable(vec3 colour) { return any(isnan(colour)) ? vec3(0) : clamp(colour, 0.0, 60000.0); }

#endif
