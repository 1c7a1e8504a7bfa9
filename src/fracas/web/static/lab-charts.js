// Draws a report's charts. It is written into the page, after Plotly.

{
  const plotly = /** @type {any} */ (window).Plotly;
  const figures = new Map(
    [...document.querySelectorAll(".chart")].map((chart) => [chart, JSON.parse(chart.textContent ?? "")]),
  );

  const draw = () => {
    const { color, fontFamily } = getComputedStyle(document.body);
    const axis = { gridcolor: "#8884", zerolinecolor: "#888", fixedrange: true, automargin: true };
    for (const [chart, { data, layout }] of figures) {
      const themed = {
        ...layout,
        xaxis: { ...axis, ...layout.xaxis, showgrid: false, zeroline: false },
        yaxis: { ...axis, ...layout.yaxis },
        font: { color, family: fontFamily },
        paper_bgcolor: "#0000",
        plot_bgcolor: "#0000",
        margin: { l: 10, r: 10, t: 16, b: 10 },
        legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", traceorder: "normal" },
        dragmode: false,
      };
      plotly.react(chart, data, themed, { displayModeBar: false, responsive: true });
    }
  };

  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  draw();
}
