"""Brings a text to the import screen as the clipboard or a drag would."""

_SEND = """([text, dropped]) => {
  const data = new DataTransfer();
  if (dropped) data.items.add(new File([text], "puzzles.txt"));
  else data.setData("text/plain", text);
  document.body.dispatchEvent(
    dropped
      ? new DragEvent("drop", { dataTransfer: data, bubbles: true })
      : new ClipboardEvent("paste", { clipboardData: data, bubbles: true }),
  );
}"""


def paste(tab, text):
    tab.page.evaluate(_SEND, [text, False])


def drop(tab, text):
    tab.page.evaluate(_SEND, [text, True])
