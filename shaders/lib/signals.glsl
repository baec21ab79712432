// The two noisy lights of a pixel, as the denoiser's images hold them.
#ifndef SIGNALS_GLSL
#define SIGNALS_GLSL
#include "maths.glsl"
#include "resources.glsl"

// Half floats would be too coarse for the light of a night without this.
const float SIGNAL_SCALE = 32.0;

// w is the standard deviation of the luminance: of one sample in the history, and of the value itself in the
// filter. In a fresh sample it is the direct share of the diffuse light, and the length of a glossy bounce.
struct Signals {
    vec4 diffuse, specular;
};

uvec4 packSignals(Signals s) { return uvec4(packHalves(min(s.diffuse, MAX_HALF)), packHalves(min(s.specular, MAX_HALF))); }

Signals unpackSignals(uvec4 code) { return Signals(unpackHalves(code.xy), unpackHalves(code.zw)); }

// Dims a sample that is so many times brighter than the picture's light, and scales it for a signal:
// a rare find of a small, strong source would stay in the history as a blotch.
vec3 tamed(vec3 light, float times) {
    float limit = times * max(meter.ambient, 0.5 / meter.exposure);
    return storable(SIGNAL_SCALE * light * min(limit / (luminance(light) + 1e-12), 1.0));
}

// The ages image holds the frames in the diffuse and the specular history, the mean length of
// the glossy bounces, and the doubt that is left from the history's start. Once pastAges has been read it holds
// the share by which the light has just changed, and compose.comp passes that on in the w of litPoints and colours.

// The changes image holds a sample's luminance less the history's, the history's deviation, the history's
// luminance or -1 without one, and the direct light. A block of them is summed up in blockChanges.
const int CHANGE_BLOCK = 4;

#endif
