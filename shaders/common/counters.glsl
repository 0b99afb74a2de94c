// This frame's statistics. gl::Profiler allocates the slots and reads them back some frames later.

layout(std430) buffer Counters { uint counters[]; };

void addToCounter(uint slot, uint amount) {
  if (amount != 0u) atomicAdd(counters[slot], amount);
}

// Atomic contention on one counter would dominate a pass, so each work group sums in shared memory.
shared uint groupSum;

// Every thread of the work group must call it.
void countPerGroup(uint slot, uint amount) {
  if (gl_LocalInvocationIndex == 0u) groupSum = 0u;
  barrier();
  if (amount != 0u) atomicAdd(groupSum, amount);
  barrier();
  if (gl_LocalInvocationIndex == 0u) addToCounter(slot, groupSum);
}
