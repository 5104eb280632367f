// The totals of the reductions that tasks may take part in, by the address of the reduced variable.
#include <pthread.h>

#include "openmp/libomp.h"

// Newest first. Weak and visible, so that all the libraries of a process share them.
JF_EXPORT __attribute__((weak)) JfOmpOffer *_jf_omp_offers;
JF_EXPORT __attribute__((weak)) pthread_mutex_t _jf_omp_offers_lock = PTHREAD_MUTEX_INITIALIZER;

void _jf_omp_reduction_offer(JfOmpOffer *offer, void *variable, ptrdiff_t size, void *total) {
  pthread_mutex_lock(&_jf_omp_offers_lock);
  *offer = (JfOmpOffer){.next = _jf_omp_offers, .variable = variable, .size = size, .total = total};
  _jf_omp_offers = offer;
  pthread_mutex_unlock(&_jf_omp_offers_lock);
}

void _jf_omp_reduction_withdraw(JfOmpOffer *offer) {
  pthread_mutex_lock(&_jf_omp_offers_lock);
  if (_jf_omp_offers == offer) {
    _jf_omp_offers = offer->next;
  } else {
    JfOmpOffer *newer = _jf_omp_offers;
    while (newer->next != offer) {
      newer = newer->next;
    }
    newer->next = offer->next;
  }
  pthread_mutex_unlock(&_jf_omp_offers_lock);
}

ptrdiff_t _jf_omp_reduction_find(void *variable, ptrdiff_t size) {
  pthread_mutex_lock(&_jf_omp_offers_lock);
  const JfOmpOffer *offer = _jf_omp_offers;
  while (offer != NULL && (offer->variable != variable || offer->size != size)) {
    offer = offer->next;
  }
  pthread_mutex_unlock(&_jf_omp_offers_lock);
  if (offer == NULL) {
    _jf_fail("IN_REDUCTION: no construct around the task reduces this variable", NULL, 0);
  }
  return (ptrdiff_t)offer->total;
}
