/** Not API. Helpers for text that even the API's own classes use, so they depend on none of it. */
package dev.plover.api.support.text;
