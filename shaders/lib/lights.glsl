// The light that reaches a point: sought out from emitters, sun and sky, or met by a bounce. Needs trace.glsl.
// Each share of it is counted by exactly one of the two.
#ifndef LIGHTS_GLSL
#define LIGHTS_GLSL
#include "emitters.glsl"
#include "sky.glsl"
#include "surface.glsl"

// The sun or one of the sky's peaks, by their strengths.
LightSample sampleDaylight(vec3 n, float u, vec2 at) {
    float sun = luminance(frame.sunIrradiance) * max(cosAt(n, frame.sunDirection), 0.0), both = sun + 0.5 * frame.skyPeaks;
    if (!(both > 0.0)) return DARK;
    if (decide(u, sun / both)) return LightSample(sampleCone(frame.sunDirection, frame.sunSpread, at), FAR, frame.sunIrradiance * both / sun, UNRIVALLED);
    vec3 light, direction = sampleSkyPeaks(at, u, light);
    return LightSample(direction, FAR, light * both / (both - sun), SKY_PEAK);
}

// The share of a sample's light that arrives, and the caustic that multiplies it.
// Daylight shines through openings, whatever lies behind them.
vec4 transmittance(vec3 p, LightSample s, uint mask) {
    for (float reach = s.reach;;) {
        bool daylight = reach == FAR;
        Gathered g;
        Hit hit = search(Ray(p, s.direction, reach), mask & ~SHADOWLESS, daylight ? DAYLIGHT : SHADOW, 0, g);
        bool opening = hit.instance != NONE;
        if (opening && !(daylight && isSky(hit))) return vec4(0, 0, 0, 1);
        // Sheer surfaces come in any order, so some of these may lie beyond the opening.
        if (opening && g.glow.w > 0.0) reach = clamp(dot(positionOf(hit) - p, s.direction) * 0.999 - SHEER_GAP, 0.0, 0.5 * FAR);
        if (!opening || g.glow.w <= reach) return g.through;
    }
}

vec3 arriving(vec3 p, vec3 n, LightSample s, uint mask) {
    if (!(luminance(s.light) * cosAt(n, s.direction) > 0.0)) return vec3(0);
    vec4 through = transmittance(p, s, mask);
    return s.light * through.rgb * through.w;
}

// Light as the base and the layer of a surface take it, before their albedos.
struct Lobes {
    vec3 diffuse, specular;
};

bool showsSkyPicture(Bsdf b) { return isGlossy(b) && b.roughness < 0.3; }

// Adds what a surface reflects of light that was sought out.
void addSought(inout Lobes sum, Bsdf b, vec3 wo, LightSample s, vec3 light) {
    if (light == vec3(0)) return;
    Response r = respond(b, wo, s.direction);
    sum.diffuse += light * r.diffuse;
    sum.specular += light * r.specular * (s.rivalry == SKY_PEAK ? float(!showsSkyPicture(b)) : soughtShare(s.rivalry, r.specularDensity));
}

// The sky that a bounce off b has met.
Lobes skyMet(Hit hit, vec3 direction, Bsdf b) {
    vec3 even = evenSky(direction);
    if (hit.instance != NONE) even += materials[triangles[hit.triangle].material].emission;
    return Lobes(even, showsSkyPicture(b) ? skyPicture(direction) : even);
}

// The glow that a bounce has met, without what seeking lamps has counted.
Lobes glowMet(Surface s, vec3 direction, float specularDensity) {
    bool lamp = (s.flags & LAMP) != 0;
    if (lamp && specularDensity == 0.0) return Lobes(vec3(0), vec3(0));
    vec3 glow = emissionOf(s);
    if (!lamp) return Lobes(glow, glow);
    return Lobes(vec3(0), glow * (1.0 - soughtShare(lampDensity(s.distance, -dot(direction, s.flatNormal), s.area), specularDensity)));
}

// The filter of the glass or water that a bounce has passed on its way to a hit at that distance.
vec3 filterPassed(Gathered g, float distance) { return g.through.w < distance ? g.through.rgb : vec3(1); }

// A sheer surface stops a bounce by chance. These are the shares of the stopped light that its opaque
// part takes, and that its clear part reflects; the rest is absorbed.
vec2 stoppedShares(Surface s, Hit hit, Ray ray) {
    float opacity = opacityOf(s, hit);
    if (opacity == 1.0) return vec2(1, 0);
    vec2 shares = vec2(opacity, (1.0 - opacity) * clearReflectance(kindOf(s), abs(dot(s.flatNormal, ray.direction))));
    float stopped = 1.0 - largest(passage(hit, s.material, s.flags, s.uv, s.front, ray, s.distance).rgb);
    return shares / max(stopped, max(shares.x + shares.y, 1e-6));
}

#endif
