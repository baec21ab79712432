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

// The rest of what lighting a point takes.
struct Facing {
    vec3 normal; // without bumps
    vec3 wo;
    vec3 f0;
    float roughness;
    float depth;      // the length of the eye's path
    float glossShare; // of the pixel's weights
};

uvec4 packFacing(Facing f) {
    return uvec4(packNormal(f.normal), packNormal(f.wo), packUnorm4x8(vec4(sqrt(f.f0), f.roughness)), packHalf2x16(vec2(min(f.depth, MAX_HALF), f.glossShare)));
}

Facing unpackFacing(uvec4 code) {
    vec4 gloss = unpackUnorm4x8(code.z);
    vec2 rest = unpackHalf2x16(code.w);
    return Facing(unpackNormal(code.x), unpackNormal(code.y), gloss.rgb * gloss.rgb, gloss.a, rest.x, rest.y);
}

Bsdf bsdfOf(Point p, Facing f) { return Bsdf(p.normal, vec3(1), f.f0, f.roughness); }

// Specular light is stored over this, which leaves the filters no texture to blur.
vec3 glossWeight(Bsdf b, vec3 wo) { return layerAlbedo(b, cosView(b, wo)) + 1e-3; }

// How far from a point's plane another pixel's point may lie, for each pixel between them.
float planeTolerance(Facing f) { return 0.01 + 0.6 * f.depth * frame.pixelAngle; }

// The motion image holds the way back to the last frame in output pixels, how far the point was then
// from its plane of now, and how far the eye's ray runs straight.
vec2 previousPlace(ivec2 pixel, vec2 moved) { return (vec2(pixel) + 0.5) / vec2(frame.size) + moved / vec2(frame.outputSize); }

// The w of the colours image is the share by which the light has just changed, plus this if the pixel shows anything
// that moves or may look otherwise in the next frame.
const float RESTLESS = 2.0;

// Whether a point of the last frame lay on the surface of one of now.
bool wasSameSurface(Point was, Point p, Facing f, float rise, float pixels) {
    return was.tag == p.tag && abs(dot(was.position - p.position, f.normal) - rise) < pixels * planeTolerance(f) + 0.1 * abs(rise)
        && dot(was.normal, f.normal) > 0.4;
}

#endif
