/** What every page of the frame does. */
