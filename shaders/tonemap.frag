// From radiance to the display's range. The target encodes sRGB.
#include "lib/maths.glsl"
#include "lib/random.glsl"

layout(location = 0) out vec4 shown;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 exposed = exposure * imageLoad(radiance, pixel).rgb;
    // The layers of a film bleed a little, so that any colour burns out to white.
    vec3 colour = 1.0 - exp(-mix(exposed, vec3(luminance(exposed)), 0.02));
    colour = pow(colour, vec3(1.15)); // its toe
    // Noise of about one step of sRGB hides banding.
    float noise = unitFloat(pixelSeed(pixel, 0)) - 0.5;
    shown = vec4(colour + noise * 2.0 / 255.0 * sqrt(colour), 1);
}
