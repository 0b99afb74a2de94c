// The demand of one set of maps on the pool, and the measures that reduce it.
layout(std430) buffer Load {
  uint requestedPageCount;  // before overflow handling
  uint shiftedLevelCount;   // these three count the steps that overflow handling took
  uint thinningStepCount;
  uint droppedLevelCount;
  float poolLodBias;
  uint grantedPageCount;  // after overflow handling
};
uniform uint pageBudget;  // the physical pages that these maps may request
