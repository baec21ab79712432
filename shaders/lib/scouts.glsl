// Most of a level is out of reach of the sun and the sky's peaks. Scouts find out which parts of the picture are.
// For each block of pixels, the scouts image holds for how many more frames daylight is expected there.
#ifndef SCOUTS_GLSL
#define SCOUTS_GLSL
#include "camera.glsl"

const int SCOUT_BLOCK = 4;

// A block's neighbours count too, which keeps ahead of a shadow that moves off.
bool expectsDaylight(ivec2 pixel) {
    uint frames = 0;
    for (int i = 0; i < 9; i++) {
        ivec2 near = clamp(pixel + SCOUT_BLOCK * ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), frame.size - 1);
        frames |= imageLoad(scouts, near / SCOUT_BLOCK).x;
    }
    return frames > 0;
}

#endif
