// Stream compaction within one work group. Each thread counts the items that it will write, and the
// exclusive prefix sum of those counts is its first output index. Unlike an atomic counter, this
// keeps the items in order and is deterministic.

const uint kGroupThreads = 1024u;  // the largest group that every driver allows
layout(local_size_x = kGroupThreads) in;

shared uint partialSums[kGroupThreads];

// Returns this thread's part of `count` items, as the half-open index range [x, y).
uvec2 getThreadRange(uint count) {
  uint itemsPerThread = (count + kGroupThreads - 1u) / kGroupThreads;
  return min(uvec2(gl_LocalInvocationIndex, gl_LocalInvocationIndex + 1u) * itemsPerThread, count);
}

// Returns the sum of `value` over all earlier threads. Every thread must call it, and a barrier
// must lie between two calls.
uint scanInSharedMemory(uint value, out uint total) {
  // After the step of distance d, each slot holds the sum of the 2d values that end there.
  uint thread = gl_LocalInvocationIndex;
  uint sum = value;
  for (uint distance = 1u; distance < kGroupThreads; distance *= 2u) {
    partialSums[thread] = sum;
    barrier();
    if (thread >= distance) sum += partialSums[thread - distance];
    barrier();
  }
  partialSums[thread] = sum;
  barrier();
  total = partialSums[kGroupThreads - 1u];
  return sum - value;
}
