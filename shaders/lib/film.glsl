// From exposed radiance to a display's range.
#ifndef FILM_GLSL
#define FILM_GLSL
#include "maths.glsl"

// A curve with a toe and a long shoulder. It leaves middle grey as it is, and nears peak without reaching it.
vec3 filmCurve(vec3 x, float peak) {
    const float GREY = 0.18, CONTRAST = 1.25;
    x = pow(x / GREY, vec3(CONTRAST));
    return peak * x / (x + peak / GREY - 1.0);
}

vec3 develop(vec3 exposed, float peak) {
    // The layers of a film bleed a little, so that any colour burns out to white.
    return filmCurve(mix(exposed, vec3(luminance(exposed)), 0.03) + 1e-9, peak);
}

#endif
