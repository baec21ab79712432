// What the primary pass leaves for the others. A pixel's colour is
//
//   colours + weights.diffuse × diffuse light + weights.specular × specular light
//
// where both lights are gathered at one point: the end of the eye's path through glass and mirrors.
#ifndef GBUFFER_GLSL
#define GBUFFER_GLSL
#include "bsdf.glsl"
#include "camera.glsl"
#include "hit.glsl"

// What tells whether two pixels show the same surface. A pixel without a point has the code 0.
struct Point {
    vec3 position; // lifted off the surface
    vec3 normal;   // with its bumps
    float roughness;
    uint tag; // differs between most instances
};

const uint WEAPON_TAG = 31;

uvec4 packPoint(Point p) {
    uvec2 normal = uvec2(round(toOctahedron(p.normal) * 1023.0) + 1024.0);
    return uvec4(floatBitsToUint(p.position), normal.x | normal.y << 11 | uint(round(p.roughness * 31.0)) << 22 | p.tag << 27);
}

Point unpackPoint(uvec4 code) {
    vec2 normal = (vec2(code.w & 2047, code.w >> 11 & 2047) - 1024.0) * (1.0 / 1023.0);
    return Point(uintBitsToFloat(code.xyz), fromOctahedron(normal), float(code.w >> 22 & 31) * (1.0 / 31.0), code.w >> 27);
}

bool hasPoint(uvec4 code) { return code.w != 0; }

// The view weapon lies inside the player's body.
uint maskFrom(Point p) { return p.tag == WEAPON_TAG ? FROM_EYE : FROM_ELSEWHERE; }

// What the denoiser needs of a point besides.
struct Plane {
    vec3 normal;      // without bumps
    float depth;      // the length of the eye's path
    float glossShare; // of the pixel's weights
};

uvec2 packPlane(Plane p) { return uvec2(packNormal(p.normal), packHalf2x16(vec2(min(p.depth, MAX_HALF), p.glossShare))); }

Plane unpackPlane(uvec2 code) { return Plane(unpackNormal(code.x), unpackHalf2x16(code.y).x, unpackHalf2x16(code.y).y); }

Plane planeAt(ivec2 pixel) { return unpackPlane(imageLoad(planes, pixel).xy); }

// The rest of what lighting a point takes.
struct Facing {
    vec3 wo;
    vec3 f0;
    float roughness;
};

uvec2 packFacing(Facing f) { return uvec2(packNormal(f.wo), packUnorm4x8(vec4(sqrt(f.f0), f.roughness))); }

Facing unpackFacing(uvec2 code) {
    vec4 gloss = unpackUnorm4x8(code.y);
    return Facing(unpackNormal(code.x), gloss.rgb * gloss.rgb, gloss.a);
}

Facing facingAt(ivec2 pixel) { return unpackFacing(imageLoad(facings, pixel).xy); }

// Three shares from 0 to 2, in nine bits each of the power of two that is above the largest.
uint packWeight(vec3 weight) {
    weight = clamp(storable(weight), 0.0, 1.99);
    uint halvings = min(127 - (floatBitsToUint(largest(weight)) >> 23), 31);
    uvec3 steps = min(uvec3(round(weight * uintBitsToFloat((135 + halvings) << 23))), 511);
    return steps.r | steps.g << 9 | steps.b << 18 | halvings << 27;
}

vec3 unpackWeight(uint code) { return vec3(uvec3(code, code >> 9, code >> 18) & 511) * uintBitsToFloat((119 - (code >> 27)) << 23); }

// Its columns are the diffuse and the specular weight.
mat2x3 weightsAt(ivec2 pixel) {
    uvec2 code = imageLoad(weights, pixel).xy;
    return mat2x3(unpackWeight(code.x), unpackWeight(code.y));
}

Bsdf bsdfOf(Point p, Facing f) { return Bsdf(p.normal, vec3(1), f.f0, f.roughness); }

// Specular light is stored over this, which leaves the filters no texture to blur.
vec3 glossWeight(Bsdf b, vec3 wo) { return layerAlbedo(b, cosView(b, wo)) + 1e-3; }

// How far from a point's plane another pixel's point may lie, for each pixel between them.
float planeTolerance(Plane plane) { return 0.01 + 0.6 * plane.depth * frame.pixelAngle; }

// The motion image holds the way back to the last frame in output pixels, how far the point was then
// from its plane of now, and how far the eye's ray runs straight.
vec2 previousPlace(ivec2 pixel, vec2 moved) { return (vec2(pixel) + 0.5) / vec2(frame.size) + moved / vec2(frame.outputSize); }

// The w of the colours image is the share by which the light has just changed, plus this if the pixel shows anything
// that moves or may look otherwise in the next frame.
const float RESTLESS = 2.0;

// Whether a point of the last frame lay on the surface of one of now.
bool wasSameSurface(Point was, Point p, Plane plane, float rise, float pixels) {
    return was.tag == p.tag && abs(dot(was.position - p.position, plane.normal) - rise) < pixels * planeTolerance(plane) + 0.1 * abs(rise)
        && dot(was.normal, plane.normal) > 0.4;
}

#endif
