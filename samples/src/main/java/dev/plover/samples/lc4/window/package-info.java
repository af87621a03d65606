/**
 * The debugger's window, in Swing with FlatLaf and RSyntaxTextArea, which nothing else loads. Every
 * class is used on the event thread, except where it says otherwise.
 */
package dev.plover.samples.lc4.window;
