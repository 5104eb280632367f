/** ILM, the form that flang1 hands to flang2: its tables, builder, verifier and text. */
package org.jflang.shared.ilm;
