// The light of a surface at which a real-time path ends.
#ifndef REFLECTED_GLSL
#define REFLECTED_GLSL
#include "cache.glsl"
#include "gbuffer.glsl"
#include "signals.glsl"
#include "surface.glsl"

// What a white surface would reflect at s: as the last frame had it, if that showed s, or else from the cache.
vec3 knownLight(Surface s, vec2 blur) {
    vec3 p = liftOff(s.position, s.flatNormal), offset = p - frame.previousCamera.eye.xyz;
    ivec2 pixel = ivec2(floor(project(frame.previousCamera, offset) * vec2(frame.previousSize)));
    if (frame.number > 0 && meter.gain == 1.0 && within(pixel, frame.previousSize) && dot(offset, s.flatNormal) < 0.0) {
        uvec4 code = imageLoad(previousPoints, pixel);
        Point was = unpackPoint(code);
        vec3 apart = was.position - p;
        float width = length(offset) * frame.pixelAngle + 0.1;
        if (hasPoint(code) && abs(dot(apart, s.flatNormal)) < 0.5 * width && length(apart) < 6.0 * width && dot(was.normal, s.flatNormal) > 0.6)
            return imageLoad(litPoints, pixel).rgb / SIGNAL_SCALE;
    }
    return cachedLight(p, s.flatNormal, blur);
}

// All that a surface reflects, taken as if it were matt. Rough metal loses light between its facets.
vec3 mattAlbedo(Surface s) {
    vec4 finish = unpackUnorm4x8(materials[s.material].finish);
    float roughness = (s.flags & ROUGH_ALPHA) != 0 ? max(finish.x, s.colour.a) : finish.x;
    uint normals = materials[s.material].normals;
    if (finish.y > 0.0 && normals != NONE) finish.y *= sampleTile(normals, s.uv, s.footprint, true, false).a;
    float kept = 1.0 - 0.6 * roughness * square(roughness), gloss = 5.0 * finish.z * mix(0.085, 0.02, roughness);
    return mix(mix(albedoOf(s), vec3(MAX_ALBEDO), gloss), albedoOf(s) * kept, finish.y);
}

#endif
