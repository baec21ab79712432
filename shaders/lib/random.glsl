#ifndef RANDOM_GLSL
#define RANDOM_GLSL

// The PCG hash (Jarzynski and Olano 2020).
uint hash(uint v) {
    v = v * 747796405u + 2891336453u;
    v = ((v >> ((v >> 28) + 4)) ^ v) * 277803737u;
    return (v >> 22) ^ v;
}

float unitFloat(uint bits) { return float(bits >> 8) / 16777216.0; }

uint hashPixel(ivec2 pixel) { return hash(uint(pixel.x) | uint(pixel.y) << 16); }

// Each pass has streams of its own, by which renderer/rays.go also tells whose a ray is.
const uint STREAM_PRIMARY = 0, STREAM_SCOUT = 1, STREAM_DIRECT = 2, STREAM_WALK = 3, STREAM_INDIRECT = 4, STREAM_UNSHARED = 5,
           STREAM_HAZE = 6, STREAM_PHOTO = 7, STREAM_FATE = 8;

uint seededStream, whiteState, evenIndex, evenSeed;

// Starts numbers that are spread evenly over the rounds of one pixel.
void seedPixel(ivec2 pixel, uint stream, uint round) {
    seededStream = stream;
    evenSeed = hash(hashPixel(pixel) + stream);
    evenIndex = round;
    whiteState = hash(evenSeed + round);
}

// Starts numbers that are spread evenly over each block of four by four pixels, and over its rounds,
// so that a filter finds them even from the first frame on.
void seedBlock(ivec2 pixel, uint stream, uint round) {
    uvec2 p = uvec2(pixel);
    seedPixel(pixel >> 2, stream, round << 4 | (p.y & 2) << 2 | (p.x & 2) << 1 | (p.y & 1) << 1 | p.x & 1);
}

uint randomBits() { return hash(whiteState++); }

// Independent of all other numbers.
float random() { return unitFloat(randomBits()); }

// Each bit of the result depends only on the seed and the bits below it (Burley 2020).
uint scramble(uint x, uint seed) {
    x += seed;
    x ^= x * 0x6c50b47cu;
    x ^= x * 0xb82f1e52u;
    x ^= x * 0xc7afe638u;
    return x ^ x * 0x8d22f6e6u;
}

// The next two dimensions of a shuffled and scrambled Sobol sequence, in [0,1)^2.
vec2 evenPair() {
    evenSeed = hash(evenSeed);
    uint x = bitfieldReverse(scramble(bitfieldReverse(evenIndex), evenSeed)), y = x;
    // The second dimension's matrix is Pascal's triangle.
    y ^= y >> 1 & 0x55555555u;
    y ^= y >> 2 & 0x33333333u;
    y ^= y >> 4 & 0x0f0f0f0fu;
    y ^= y >> 8 & 0x00ff00ffu;
    y ^= y >> 16;
    return vec2(unitFloat(bitfieldReverse(scramble(x, evenSeed * 0x9e3779b9u))), unitFloat(bitfieldReverse(scramble(y, evenSeed * 0x85ebca6bu))));
}

// Makes a choice of the given chance with u, and stretches u over [0,1) again for the next.
bool decide(inout float u, float chance) {
    bool chosen = u < chance || chance > 0.999999; // rounding must not lead where the chance is 0
    u = min(chosen ? u / chance : (u - chance) / (1.0 - chance), 0.9999999);
    return chosen;
}

#endif
