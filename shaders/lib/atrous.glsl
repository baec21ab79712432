// One round of a variance-guided à-trous filter (Schied et al. 2017) over both signals.
// The rounds go back and forth between signalsA and signalsB. The push constant counts those before.
#ifndef ATROUS_GLSL
#define ATROUS_GLSL
#extension GL_EXT_control_flow_attributes : require
#include "gbuffer.glsl"
#include "signals.glsl"

// Light that differs by this many deviations counts about a third.
const float TOLERANCE = 2.6;

Signals signalsAt(ivec2 pixel) { return unpackSignals(iteration % 2 == 0 ? imageLoad(signalsA, pixel) : imageLoad(signalsB, pixel)); }

// Both pixels' deviations count, so that a bright sample gives as much as it takes, and no light is lost.
float disagreement(vec4 a, vec4 b) { return square(luminance(a.rgb - b.rgb)) / (square(TOLERANCE) * (a.w * a.w + b.w * b.w) + 1e-12); }

// Nearly exp(-x), for a few products.
vec2 falloff(vec2 x) {
    x = max(1.0 - 0.125 * x, 0.0);
    x *= x;
    x *= x;
    return x * x;
}

vec4 weighted(vec4 signal, float weight) { return vec4(weight * signal.rgb, square(weight * signal.w)); }

vec4 averaged(vec4 sum, float weight) { return vec4(sum.rgb, sqrt(sum.w)) / weight; }

Signals filtered(ivec2 pixel, Point here) {
    Plane plane = planeAt(pixel);
    Signals centre = signalsAt(pixel);
    int stride = 1 << iteration;
    vec3 planeScale = plane.normal / (planeTolerance(plane) * float(stride));

    // Noisy light cannot afford to keep every bump apart.
    float noise = centre.diffuse.w / (luminance(centre.diffuse.rgb) + 1e-9);
    float bumpKeeping = mix(24.0, 6.0, min(2.0 * noise, 1.0));
    // A reflection may be blurred as far as its lobe blurs it anyway.
    float alpha = square(here.roughness), lobeKeeping = min(1.0 / (square(alpha) + 0.004), 100.0) + 0.5 * bumpKeeping;
    float beyondLobe = square(float(stride) / (1.5 + 0.5 * alpha / frame.pixelAngle));

    Signals sum = Signals(weighted(centre.diffuse, 1.0), weighted(centre.specular, 1.0));
    vec2 total = vec2(1);
    [[unroll]] for (int i = 0; i < 9; i++) {
        ivec2 step = ivec2(i % 3 - 1, i / 3 - 1), tap = pixel + stride * step;
        if (i == 4 || !onScreen(tap)) continue;
        uvec4 code = imageLoad(points, tap);
        Point there = unpackPoint(code);
        float offPlane = abs(dot(there.position - here.position, planeScale));
        if (!hasPoint(code) || offPlane >= 1.0) continue;
        Signals s = signalsAt(tap);
        float turn = 1.0 - dot(here.normal, there.normal);
        vec2 weight = (step.x * step.y == 0 ? 0.6 : 0.36) * (1.0 - offPlane) * falloff(vec2(
            bumpKeeping * turn + disagreement(centre.diffuse, s.diffuse),
            lobeKeeping * turn + disagreement(centre.specular, s.specular) + beyondLobe + 6.0 * abs(here.roughness - there.roughness)));
        sum.diffuse += weighted(s.diffuse, weight.x);
        sum.specular += weighted(s.specular, weight.y);
        total += weight;
    }
    return Signals(averaged(sum.diffuse, total.x), averaged(sum.specular, total.y));
}

#endif
