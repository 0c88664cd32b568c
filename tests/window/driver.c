// Stands in front of the Vulkan loader, to count frames and to fail when told to.
// LOADER is the real library, and FOLDER is where a test leaves its orders as empty files.

#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

enum { INITIALIZATION_FAILED = -3, DEVICE_LOST = -4, SURFACE_LOST = -1000000000 };

typedef void *(*Lookup)(void *, const char *);

static Lookup real_lookup;
static int (*real_create)(void *, void *, void *, void *);
static int (*real_acquire)(void *, uint64_t, uint64_t, uint64_t, uint64_t, void *);
static int (*real_submit)(void *, uint32_t, void *, uint64_t);
static int (*real_present)(void *, void *);
static int (*real_swapchain)(void *, void *, void *, void *);
static int (*real_count)(void *, uint64_t, void *);
static int (*real_wait)(void *, void *, uint64_t);

// An order is obeyed once, and its file goes to show that it was.
#define ORDERED(name) (unlink(FOLDER "/" name) == 0)

// A device stays lost. It and its queues all begin with the address of one table.
static void *lost_table;
static int is_lost(void *handle, int from_now) {
  if (from_now) lost_table = *(void **)handle;
  return lost_table == *(void **)handle;
}

static void tally(const char *path) {
  int file = open(path, O_WRONLY | O_APPEND | O_CREAT, 0600);
  write(file, ".", 1);
  close(file);
}

static int create(void *adapter, void *info, void *allocator, void **device) {
  if (access(FOLDER "/stay-away", F_OK) == 0) {
    tally(FOLDER "/refusals");
    return INITIALIZATION_FAILED;
  }
  int result = real_create(adapter, info, allocator, device);
  if (result == 0 && is_lost(*device, 0)) lost_table = 0;
  return result;
}

static int swapchain(void *device, void *info, void *allocator, void *chain) {
  if (is_lost(device, ORDERED("lose-at-configure"))) return DEVICE_LOST;
  return real_swapchain(device, info, allocator, chain);
}

static int acquire(void *device, uint64_t chain, uint64_t timeout, uint64_t semaphore,
                   uint64_t fence, void *index) {
  if (ORDERED("lose-surface")) return SURFACE_LOST;
  if (is_lost(device, ORDERED("lose-at-acquire"))) return DEVICE_LOST;
  return real_acquire(device, chain, timeout, semaphore, fence, index);
}

static int submit(void *queue, uint32_t count, void *work, uint64_t fence) {
  if (is_lost(queue, ORDERED("lose-at-submit"))) return DEVICE_LOST;
  return real_submit(queue, count, work, fence);
}

static int present(void *queue, void *info) {
  if (is_lost(queue, ORDERED("lose-at-present"))) return DEVICE_LOST;
  tally(FOLDER "/frames");
  return real_present(queue, info);
}

static int count(void *device, uint64_t semaphore, void *value) {
  return is_lost(device, 0) ? DEVICE_LOST : real_count(device, semaphore, value);
}

static int wait(void *device, void *info, uint64_t timeout) {
  return is_lost(device, 0) ? DEVICE_LOST : real_wait(device, info, timeout);
}

static void *lookup(void *device, const char *name);

static void *wrapped(const char *name, void *real) {
#define WRAP(called, ours) \
  if (real && strcmp(name, called) == 0) return real_##ours = real, (void *)ours
  WRAP("vkGetDeviceProcAddr", lookup);
  WRAP("vkCreateDevice", create);
  WRAP("vkCreateSwapchainKHR", swapchain);
  WRAP("vkAcquireNextImageKHR", acquire);
  WRAP("vkQueueSubmit", submit);
  WRAP("vkQueuePresentKHR", present);
  WRAP("vkGetSemaphoreCounterValue", count);
  WRAP("vkWaitSemaphores", wait);
  return real;
}

static void *lookup(void *device, const char *name) {
  return wrapped(name, real_lookup(device, name));
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
  Lookup real = (Lookup)dlsym(dlopen(LOADER, RTLD_NOW), "vkGetInstanceProcAddr");
  return wrapped(name, real(instance, name));
}
