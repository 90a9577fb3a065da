/* Stands in for the header of the iOS SDK, which the prefix header imports. */
