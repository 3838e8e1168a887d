"use client";

import { Component, type ReactNode } from "react";

/** Shows `to` in place of children that throw, so that one odd result cannot take the page with it. */
export class Fallback extends Component<{ to: ReactNode; children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    return this.state.failed ? this.props.to : this.props.children;
  }
}
