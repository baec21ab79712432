#ifndef MATHS_GLSL
#define MATHS_GLSL

const float PI = 3.14159265, MAX_HALF = 60000.0;

float square(float x) { return x * x; }

float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }

// A right-handed frame whose third column is the unit vector n (Duff et al. 2017).
mat3 frameAbout(vec3 n) {
    float s = n.z >= 0.0 ? 1.0 : -1.0, a = -1.0 / (s + n.z), b = n.x * n.y * a;
    return mat3(1.0 + s * n.x * n.x * a, s * b, -s * n.x, b, s + n.y * n.y * a, -n.y, n);
}

// Octahedral coding (Cigolle et al. 2014).
vec2 foldOctahedron(vec2 v) { return (1.0 - abs(v.yx)) * mix(vec2(-1), vec2(1), greaterThanEqual(v, vec2(0))); }

vec2 toOctahedron(vec3 n) {
    n /= max(abs(n.x) + abs(n.y) + abs(n.z), 1e-20);
    return n.z >= 0.0 ? n.xy : foldOctahedron(n.xy);
}

vec3 fromOctahedron(vec2 v) {
    float z = 1.0 - abs(v.x) - abs(v.y);
    vec3 n = vec3(v - sign(v) * max(-z, 0.0), z);
    return n * inversesqrt(dot(n, n));
}

uint packNormal(vec3 n) { return packSnorm2x16(toOctahedron(n)); }

vec3 unpackNormal(uint code) { return fromOctahedron(unpackSnorm2x16(code)); }

uvec2 packHalves(vec4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }

vec4 unpackHalves(uvec2 code) { return vec4(unpackHalf2x16(code.x), unpackHalf2x16(code.y)); }

// A device may round to halves toward 0, which would dim a history a little more with each frame.
vec4 nearestHalves(vec4 v) { return uintBitsToFloat(floatBitsToUint(v) + 0x1000 & ~0x1fff); }

// Keeps a colour finite and within a half float, so that nothing can poison a history.
vec3 storable(vec3 colour) { return any(isnan(colour)) ? vec3(0) : clamp(colour, 0.0, MAX_HALF); }

// A point just clear of a surface, by more than the rounding of its coordinates.
vec3 liftOff(vec3 position, vec3 normal) {
    return position + normal * (0.02 + 1e-6 * dot(abs(position), vec3(1)));
}

#endif
