function isPalindrome(text: string): boolean {
  return text.length < 2 || (text[0] === text.at(-1) && isPalindrome(text.slice(1, -1)));
}
