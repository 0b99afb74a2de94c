// One work group per listed tile: chapter 10's spatial denoiser.
// Reads: screenTiles, rawSamples. Writes: visibility.
#include "10_smrt/denoise.glsl"
#include "15_compute_raster/screen_tiles.glsl"

layout(local_size_x = kScreenTileThreads) in;

void main() {
  if (hasGroupTile() && isOnScreen(getThreadPixel())) denoisePixel(getThreadPixel());
}
