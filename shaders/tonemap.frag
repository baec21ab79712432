// From radiance to the display's range. An 8-bit target encodes sRGB itself.
#include "lib/bloom.glsl"
#include "lib/film.glsl"
#include "lib/random.glsl"

layout(location = 0) out vec4 shown;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 colour = imageLoad(radiance, pixel).rgb;
    if (frame.bloom > 0.0) colour = mix(colour, blurBloom(0, 0.25 * gl_FragCoord.xy, 0.5), frame.bloom);
    bool isLight = frame.show == SHOW_FINISHED || frame.show >= SHOW_DIFFUSE && frame.show != SHOW_HISTORY;
    if (isLight) colour = develop(meter.exposure * exp2(frame.exposureBias) * colour, frame.headroom);
    // Noise of about one step of sRGB hides banding.
    float noise = unitFloat(hashPixel(pixel)) - 0.5;
    shown = vec4(frame.white * (colour + noise * 2.0 / 255.0 * sqrt(colour)), 1);
}
